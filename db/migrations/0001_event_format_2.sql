-- No table changes. Rows are now written in event format 2, and this entry makes 0.1.0 refuse the database.
SELECT 1;
